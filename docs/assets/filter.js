// Replaces a page's lists of entries by those that fit the words typed, best first.
(() => {
  "use strict";

  const filter = document.querySelector(".ae-filter");
  const input = filter.querySelector("input");
  const [status, advice, found] = ["[role=status]", ".ae-nothing", ".ae-found"].map((part) => filter.querySelector(part));
  const browsing = document.querySelectorAll(".ae-filter ~ *");
  const items = new Map([...document.querySelectorAll(".ae-entries > li")].map((li) => [li.dataset.entry, li]));
  const among = new Set(items.keys());

  function update() {
    const query = input.value.trim();
    const ids = query ? AutogradRanking.rank(AutogradWords, query, { among }) : [];
    found.replaceChildren(...ids.map((id) => items.get(id).cloneNode(true)));
    for (const part of browsing) part.hidden = Boolean(query);
    status.textContent = query ? `${ids.length} of ${among.size} shown, the closest first` : "";
    advice.hidden = !query || ids.length > 0;
    for (const link of advice.querySelectorAll(".ae-same-words")) link.search = new URLSearchParams({ filter: query });
    // Not `q`, which opens the theme's search.
    const address = new URL(location);
    query ? address.searchParams.set("filter", input.value) : address.searchParams.delete("filter");
    history.replaceState(history.state, "", address);
  }

  // A link to a section of this page ends the filtering, or it would lead to something hidden.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (!input.value || !link?.hash || link.pathname !== location.pathname) return;
    event.preventDefault();
    input.value = "";
    update();
    location.hash = link.hash;
    document.getElementById(decodeURIComponent(link.hash.slice(1)))?.scrollIntoView();
  });
  input.addEventListener("input", update);
  input.value = new URLSearchParams(location.search).get("filter") ?? "";
  filter.hidden = false;
  update();
})();
