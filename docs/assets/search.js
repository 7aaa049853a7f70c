// Puts the entries that hold a whole query above the theme's search results. The theme drops short
// words, so it cannot find an id, and it does not know which entries are common.
(() => {
  "use strict";

  const SHOWN = 3, COVERED = 0.85;
  const assets = new URL(".", document.currentScript.src);
  const input = document.querySelector(".md-search__input");
  const themes = document.querySelector(".md-search-result__list");
  if (!input || !themes) return;
  const ours = Object.assign(document.createElement("ol"), { className: themes.className });
  themes.before(ours);

  // Only when someone searches, since they weigh more than a page.
  let loaded;
  const load = (name) =>
    new Promise((onload) => document.head.append(Object.assign(document.createElement("script"), { src: new URL(name, assets), onload })));

  function result(id, place) {
    const [item, link, article, title, name] = ["li", "a", "article", "h1", "p"].map((tag) => document.createElement(tag));
    item.className = "md-search-result__item";
    Object.assign(link, { className: "md-search-result__link", tabIndex: -1, href: new URL(`../errors/${id}/`, assets) });
    article.className = "md-search-result__article md-typeset";
    article.dataset.mdScore = 1e9 - place; // Enter opens the highest score
    [title.textContent, name.textContent] = [AutogradWords.titles[id], id];
    article.append(title, name);
    link.append(article);
    item.append(link);
    return item;
  }

  function hideRepeats() {
    const page = (item) => item.querySelector("a").pathname;
    const shown = [...ours.children].map(page);
    for (const item of themes.children) item.hidden = shown.includes(page(item));
  }

  async function update() {
    await (loaded ??= Promise.all(["ranking.js", "words.js"].map(load)));
    const query = input.value.trim();
    // One plain word, such as "upgrade", may as well mean a page of the manual.
    const isForEntries = /\w[\s_-]+\w/.test(query) || AutogradRanking.symptoms(AutogradWords, query).length > 0;
    const ids = isForEntries ? AutogradRanking.rank(AutogradWords, query, { covered: COVERED }) : [];
    ours.replaceChildren(...ids.slice(0, SHOWN).map(result));
    hideRepeats();
  }

  for (const event of ["input", "focus"]) input.addEventListener(event, update);
  input.form.addEventListener("reset", () => ours.replaceChildren());
  new MutationObserver(hideRepeats).observe(themes, { childList: true });
})();
