// The browser's twin of repro/matching/vocabulary.py and ranking.py, where the reasons are.
"use strict";

var AutogradRanking = (() => {
  const own = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined);
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

  function words(data, text) {
    const [compound, joint, suffix] = ["compound", "joint", "suffix"].map((name) => new RegExp(data.expressions[name], "g"));
    return (text.toLowerCase().replace(/in[ -]place/g, "inplace").match(compound) || [])
      .flatMap((found) => found.split(joint))
      .map((word) => own(data.synonyms, word) ?? word.replace(suffix, ""))
      .filter(Boolean);
  }

  function symptoms(data, text) {
    const plain = text.toLowerCase().replaceAll("\u2019", "'").trim().replace(/\s+/g, " ");
    return Object.keys(data.symptoms).filter((name) => new RegExp(data.symptoms[name]).test(plain));
  }

  // A term's holders come as "entry's number:weight", with spaces between.
  function holdersOf(data, terms) {
    const holders = new Map();
    for (const pair of terms.flatMap((term) => own(data.terms, term)?.split(" ") ?? [])) {
      const [number, weight] = pair.split(":").map(Number);
      holders.set(number, Math.max(weight, holders.get(number) ?? 0));
    }
    return holders;
  }

  function* wanted(data, query) {
    const { limits, rarity } = data, given = words(data, query);
    const completions = (word) =>
      Object.keys(data.terms).filter((term) => word.length >= limits.prefix && term.startsWith(word) && !term.includes(" "));
    for (const word of new Set(given)) {
      const holders = holdersOf(data, own(data.terms, word) ? [word] : completions(word));
      yield [rarity[holders.size], holders];
    }
    for (const pair of new Set(given.slice(1).map((word, place) => `${given[place]} ${word}`))) {
      const holders = holdersOf(data, [pair]);
      if (holders.size) yield [Math.floor(limits.pair * rarity[holders.size]), holders];
    }
    for (const symptom of symptoms(data, query)) yield [limits.symptom, holdersOf(data, [symptom])];
  }

  // `among`, a set of ids, is for a page that lists only some of the entries.
  function rank(data, text, { among, covered: enough = data.limits.covered } = {}) {
    const query = [...text.trim()].slice(0, data.limits.query).join("");
    const terms = [...wanted(data, query)], total = sum(terms.map(([worth]) => worth));
    const scored = data.priors.flatMap(([id, prior], number) => {
      const held = terms.filter(([, holders]) => holders.has(number));
      const covered = sum(held.map(([worth]) => worth)) / (total || 1);
      const prominence = sum(held.map(([worth, holders]) => worth * holders.get(number))) / total;
      return covered >= enough && (among?.has(id) ?? true) ? [[id, covered * covered * prominence * prior]] : [];
    });
    const least = data.limits.of_best * Math.max(0, ...scored.map(([, score]) => score));
    const ranked = scored.filter(([, score]) => score >= least).sort((a, b) => b[1] - a[1]);
    const named = data.priors.filter(([id]) => id === query.toLowerCase() && (among?.has(id) ?? true));
    return [...new Set([...named, ...ranked].map(([id]) => id))];
  }

  return { rank, symptoms };
})();
