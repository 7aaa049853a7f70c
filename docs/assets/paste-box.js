// The home page's paste box. Everything is built from text nodes, so a paste is never markup.
(() => {
  "use strict";

  const LIMIT = 2_000_000;
  const TYPING_PAUSE_MS = 120;
  const { patterns, entries, caution, example } = AutogradCatalog;
  const [box, status, answer, exampleButton, clearButton] = [
    "paste", "status", "answer", "example", "clear",
  ].map((name) => document.getElementById(`ae_${name}`));

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    // The box comes first in the order of the Tab key, and its answer right after it.
    if (tag === "a" || tag === "button") made.tabIndex = 1;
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

  function remedy([change, ...limits], before, after) {
    const item = (limit) => element("p", { role: "listitem" }, label(limit));
    return [
      paragraph("ae-change", before, label(change), after),
      limits.length > 0 && element("div", { className: "ae-limits", role: "list" }, limits.map(item)),
    ];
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
      remedy(cause.remedy, cause.sign && element("b", {}, "Fix: ")),
      cause.alternatives.map(({ offer, caveat }) =>
        remedy(offer, null, caveat && [" ", badge(caveat)]),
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
        match.causes.some((id) => entry.causes[id].sign) && paragraph("ae-caution", caution),
        element("ol", {}, match.causes.map((id) => causeItem(match, id))),
      ),
    );
    card.dataset.entry = match.id;
    return card;
  }

  function guesses(suggestions) {
    const item = ({ id }) => element("li", {}, entryLink(id), paragraph("", label(entries[id].meaning)));
    return (
      suggestions.length > 0 &&
      element(
        "div",
        { className: "ae-choices ae-guesses" },
        paragraph("ae-kicker", "Guesses: the closest entries by their words alone"),
        element("ol", {}, suggestions.map(item)),
      )
    );
  }

  function unknownCard({ needs_context, other_framework, suggestions, was_raised }) {
    const card = (...parts) =>
      element("section", { className: "ae-match ae-unknown" }, element("h2", {}, "Unknown"), parts);
    if (other_framework) {
      return card(paragraph("", `This looks like ${other_framework}, and the catalog is for PyTorch.`));
    }
    const lookAlikes = joined(needs_context.map(entryLink), " or ");
    const lookAlike = was_raised
      ? ["The frames do not show that it is ", lookAlikes, "."]
      : ["Paste the whole traceback to see whether it is ", lookAlikes, "."];
    return card(
      needs_context.length > 0
        ? paragraph("ae-note ae-caveat", "Code that has nothing to do with autograd gives this text too. ", lookAlike)
        : paragraph("", "No message of the catalog is in this text."),
      guesses(suggestions),
      !was_raised && [
        paragraph(
          "",
          "If nothing was raised, ", link("silent/", "start from the symptom"), ", or ",
          link("install/", "install the tool"), " and let it watch your training:",
        ),
        command("python -m repro run --audit train.py"),
      ],
      paragraph(
        "",
        "You can also ", link("errors/", "browse all errors"), ". To ",
        link("contributing/", "add an entry"), ", save a small program that gives the error as ",
        code("broken.py"), " and run this in a checkout of the project:",
      ),
      command("python -m repro new my-error --from broken.py"),
    );
  }

  function endedCard({ unknown_error, suggestions }) {
    return element(
      "section",
      { className: "ae-match ae-unknown" },
      element("h2", {}, "The program ended with an error that is not in the catalog"),
      paragraph("ae-quote", unknown_error),
      guesses(suggestions),
      paragraph("", "What follows came before it, and may have nothing to do with it."),
    );
  }

  function answerTo(text) {
    if (!text.trim()) return [text || pasted === text ? "There is no text in this. Paste an error, or describe what you see." : "", []];
    if (text.length > LIMIT) {
      const advice = "Paste the end of the log, or give the whole file to the terminal:";
      return [
        `This is longer than the box's limit of ${LIMIT.toLocaleString("en")} characters.`,
        [paragraph("", advice), command("python -m repro explain train.log")],
      ];
    }
    const found = AutogradMatcher.explain(patterns, text, AutogradWords);
    const { matches, unknown_error } = found;
    if (matches.length === 0) return ["No entry matches.", [unknownCard(found)]];
    const count = matches.length === 1 ? "1 entry matches." : `${matches.length} entries match.`;
    return [count, [...(unknown_error ? [endedCard(found)] : []), ...matches.map(matchCard)]];
  }

  let answered, pasted;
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

  function fill(text, isPaste = true) {
    box.value = text;
    [answered, pasted] = [undefined, isPaste ? box.value : undefined];
    box.focus();
    showAnswer();
  }

  let timer;
  box.addEventListener("input", (event) => {
    clearTimeout(timer);
    pasted = event.inputType === "insertFromPaste" ? box.value : undefined;
    if (pasted !== undefined) showAnswer();
    else timer = setTimeout(update, TYPING_PAUSE_MS);
  });
  // A paste anywhere on the page is meant for the box, unless another field has the focus.
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text");
    if (event.target.closest?.("input[type=text], input[type=search]")) return;
    if (event.target === box && text) {
      // Added to the last paste, it would leave that one's answer standing.
      if (box.value === pasted) box.select();
      return;
    }
    event.preventDefault();
    fill(text || box.value);
  });
  exampleButton.addEventListener("click", () => fill(example));
  clearButton.addEventListener("click", () => fill("", false));
  // After "Back" the browser restores the text without an input event.
  window.addEventListener("pageshow", () => setTimeout(update));
  update();
})();
