// The home page's paste box. Everything is built from text nodes, so a paste is never markup.
(() => {
  "use strict";

  const LIMIT = 2_000_000;
  const TYPING_PAUSE_MS = 120;
  const { patterns, entries, example } = AutogradCatalog;
  const [box, status, answer, exampleButton, clearButton] = [
    "paste", "status", "answer", "example", "clear",
  ].map((name) => document.getElementById(`ae_${name}`));

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children.flat(Infinity).filter(Boolean));
    return made;
  }

  const code = (text) => element("code", {}, text);
  const paragraph = (className, ...children) => element("p", { className }, children);
  const label = (runs) => runs.map((text, place) => (place % 2 ? code(text) : text));
  const joined = (items, word) => items.map((item, place) => [place > 0 && word, item]);
  const link = (href, ...children) => element("a", { href }, children);
  const entryLink = (id) => link(`errors/${id}/`, label(entries[id].title));
  const badge = (words) =>
    element("span", { className: `ae-badge ae-${words.replaceAll(" ", "-")}` }, words);

  function command(text) {
    const button = element("button", { type: "button", ariaLabel: `Copy ${text}` }, "Copy");
    const shown = code(text);
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(text);
        button.textContent = "Copied";
      } catch {
        // A page served without HTTPS has no clipboard.
        getSelection().selectAllChildren(shown);
        button.textContent = "Selected";
      }
      setTimeout(() => (button.textContent = "Copy"), 1500);
    });
    return paragraph("ae-run", shown, button);
  }

  function causeItem(match, id) {
    const cause = entries[match.id].causes[id];
    const clues = cluesFor(match, id);
    return element(
      "li",
      {},
      link(`errors/${match.id}/#${id}`, label(cause.title)),
      cause.caveat && [" ", badge(cause.caveat)],
      cause.sign && paragraph("ae-sign", element("b", {}, "Sign: "), label(cause.sign)),
      paragraph("", cause.sign && element("b", {}, "Fix: "), label(cause.remedy)),
      cause.alternatives.map(({ offer, caveat }) =>
        paragraph("", label(offer), caveat && [" ", badge(caveat)]),
      ),
      clues.length > 0 && paragraph("ae-clue", element("b", {}, "Clue: "), clues.join("; ")),
      command(cause.command),
    );
  }

  const cluesFor = (match, id) => (Object.hasOwn(match.clues, id) ? match.clues[id] : []);

  function closeness(match) {
    if (entries[match.id].kind === "silent") return "Close to a known symptom";
    return match.confidence === "exact" ? "Matched exactly" : "Close to a known message";
  }

  function ranking(match) {
    if (match.causes.length === 1) return "The cause";
    return match.causes.some((id) => cluesFor(match, id).length > 0)
      ? "Causes, ranked by the clues in your paste"
      : "Causes, the most common first";
  }

  function matchCard(match) {
    const entry = entries[match.id];
    const card = element(
      "section",
      { className: "ae-match" },
      element("h2", {}, entryLink(match.id), " ", badge(entry.kind)),
      paragraph("", label(entry.meaning)),
      paragraph("ae-kicker", closeness(match)),
      paragraph("ae-quote ae-matched", match.matched),
      match.ambiguous_with.length > 0 &&
        paragraph(
          "ae-note ae-caveat",
          element("strong", {}, "Ambiguous. "),
          "This text also fits ",
          joined(match.ambiguous_with.map(entryLink), " and "),
          ". Paste the whole message with its traceback to tell them apart.",
        ),
      element(
        "div",
        { className: "ae-choices" },
        paragraph("ae-kicker", ranking(match)),
        element("ol", {}, match.causes.map((id) => causeItem(match, id))),
      ),
    );
    card.dataset.entry = match.id;
    return card;
  }

  function unknownCard(needsContext) {
    return element(
      "section",
      { className: "ae-match ae-unknown" },
      element("h2", {}, "Unknown"),
      needsContext.length > 0
        ? paragraph(
            "ae-note ae-caveat",
            "Code that has nothing to do with autograd gives this text too. Paste the whole ",
            "traceback to see whether it is ",
            joined(needsContext.map(entryLink), " or "),
            ".",
          )
        : paragraph("", "No message of the catalog is in this text. If it is only a part, paste the whole traceback."),
      paragraph(
        "",
        "You can ", link("errors/", "browse all errors"), ", or ",
        link("silent/", "start from the symptom"), " if nothing was raised. To ",
        link("entries/", "add an entry"), ", save a small program that gives the error as ",
        code("broken.py"), " and run this in a checkout of the project:",
      ),
      command("python -m repro new my-error --from broken.py"),
    );
  }

  function endedCard(error) {
    return element(
      "section",
      { className: "ae-match ae-unknown" },
      element("h2", {}, "The program ended with an error that is not in the catalog"),
      paragraph("ae-quote", error),
      paragraph("", "What follows came before it, and may have nothing to do with it."),
    );
  }

  function answerTo(text) {
    if (!text.trim()) return ["", []];
    if (text.length > LIMIT) {
      const advice = "Paste the end of the log, or give the whole file to the terminal:";
      return [
        `This is longer than the box's limit of ${LIMIT.toLocaleString("en")} characters.`,
        [paragraph("", advice), command("python -m repro explain train.log")],
      ];
    }
    const { matches, needs_context, unknown_error } = AutogradMatcher.explain(patterns, text);
    if (matches.length === 0) return ["No entry matches.", [unknownCard(needs_context)]];
    const count = matches.length === 1 ? "1 entry matches." : `${matches.length} entries match.`;
    return [count, [...(unknown_error ? [endedCard(unknown_error)] : []), ...matches.map(matchCard)]];
  }

  let answered;
  function update() {
    // Drawing the same answer again would take the focus from a link in it.
    if (box.value === answered) return;
    answered = box.value;
    const [summary, cards] = answerTo(box.value);
    status.textContent = summary;
    answer.replaceChildren(...cards);
    clearButton.hidden = !box.value;
    exampleButton.hidden = !example || Boolean(box.value);
  }

  function showAnswer() {
    update();
    if (answer.querySelector("li")?.getBoundingClientRect().bottom > innerHeight) {
      box.parentElement.scrollIntoView();
    }
  }

  function fill(text) {
    box.value = text;
    box.focus();
    showAnswer();
  }

  let timer;
  box.addEventListener("input", (event) => {
    clearTimeout(timer);
    if (event.inputType === "insertFromPaste") showAnswer();
    else timer = setTimeout(update, TYPING_PAUSE_MS);
  });
  // A paste anywhere on the page is meant for the box, unless another field has the focus.
  document.addEventListener("paste", (event) => {
    if (event.target.closest?.("input, textarea")) return;
    event.preventDefault();
    fill(event.clipboardData.getData("text"));
  });
  exampleButton.addEventListener("click", () => fill(example));
  clearButton.addEventListener("click", () => fill(""));
  // After "Back" the browser restores the text without an input event.
  window.addEventListener("pageshow", () => setTimeout(update));
  update();
})();
