// Narrows the changes page to what differs between two releases.
(() => {
  "use strict";

  const form = document.querySelector(".ae-upgrade-range");
  if (!form) return;
  const { from, to } = form.elements;

  // A change counts if it still holds at the newer release, and did not hold at the older one.
  function holds({ since, until, also }, older, newer) {
    return older < Number(since) && Number(since) <= newer && newer < Number(until) && !also.split(" ").includes(String(older));
  }

  function update() {
    const [older, newer] = [from.selectedIndex, to.selectedIndex].sort((a, b) => a - b);
    for (const section of document.querySelectorAll(".ae-kind")) {
      const items = [...section.querySelectorAll("li")];
      for (const item of items) item.hidden = !holds(item.dataset, older, newer);
      const count = items.filter((item) => !item.hidden).length;
      section.querySelector("summary").textContent = count === 1 ? "1 change" : `${count || "No"} changes`;
    }
  }

  form.addEventListener("change", () => {
    history.replaceState(history.state, "", `?${new URLSearchParams(new FormData(form))}`);
    update();
  });
  for (const [name, release] of new URLSearchParams(location.search)) {
    const select = { from, to }[name];
    if (select?.options && [...select.options].some((option) => option.value === release)) select.value = release;
  }
  form.hidden = false;
  update();
})();
