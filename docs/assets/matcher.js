// The browser's twin of repro/matching/: each section mirrors the module that it names, where the
// reasons are. Patterns, limits and expressions come as data from `export.as_data`, and
// tests/site/test_twin_matchers.py holds the two to the same answers.
"use strict";

var AutogradMatcher = (() => {
  const prepared = new WeakMap();
  let limits, re, data;

  function prepare(given) {
    if (!prepared.has(given)) {
      const seeds = new Map();
      const patterns = given.patterns.map((one) => ({
        ...one, stops: one.slots.map((slot) => slot[0]), stems: one.stems.split(" "),
      }));
      for (const pattern of patterns) {
        for (const [position, size] of pattern.seeds) {
          pushTo(seeds, pattern.letters.substr(position, size), [pattern, position]);
        }
      }
      const sizes = [...new Set([...seeds.keys()].map((seed) => seed.length))].sort(byNumber);
      const expressions = Object.entries(given.expressions).map(([k, v]) => [k, new RegExp(v, "g")]);
      prepared.set(given, { patterns, seeds, sizes, re: Object.fromEntries(expressions) });
    }
    data = given;
    limits = given.limits;
    re = prepared.get(given).re;
    return prepared.get(given);
  }

  const byNumber = (a, b) => a - b;
  const pushTo = (map, key, item) => map.set(key, [...(map.get(key) || []), item]);
  const has = (expression, text) => text.search(expression) >= 0;
  const own = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined);
  const reversed = (text) => [...text].reverse().join("");
  const unspaced = (text) => text.replace(/[\s\x1c-\x1f\x85]+/g, "");
  const after = (text, mark) => text.split(mark).pop();
  const entryOf = (found) => data.entries[found.pattern.entry];

  function compare(a, b) {
    const index = a.findIndex((item, i) => item !== b[i]);
    return index < 0 ? 0 : a[index] < b[index] ? -1 : 1;
  }

  function find(text, piece, from, reach) {
    const index = text.slice(from, from + reach + piece.length).indexOf(piece);
    return index < 0 ? -1 : from + index;
  }

  // paste.py

  const lettersOf = (text) => text.replace(/[^A-Za-z]+/g, "").toLowerCase();

  function unescapeLine(line) {
    const escapes = line.match(re.escape) || [];
    if (!escapes.every((one) => one.length !== 2 || own(data.escapes, one[1]))) return line;
    return line.replace(re.escape, (one) =>
      one.length > 2 ? String.fromCharCode(parseInt(one.slice(2), 16)) : data.escapes[one[1]] || "",
    );
  }

  function entity(whole, name) {
    if (name[0] !== "#") return own(data.entities, name) || whole;
    return String.fromCodePoint(Number(name.replace("#", "0")));
  }

  const clean = (raw) =>
    raw
      .split("\n").map(unescapeLine).join("\n")
      .replace(re.entity, entity).replace(re.markup, "").replace(re.line_end, "\n")
      .replace(re.single_quote, "'").replace(re.double_quote, '"')
      .split("\n").map((line) => line.replace(re.prefix, "")).join("\n");

  function readPaste(raw) {
    const text = clean(raw);
    const letters = lettersOf(text);
    const offsets = [...text.matchAll(/[A-Za-z]/g)].map((letter) => letter.index);
    const between = (start, end) => text.slice(start > 0 ? offsets[start - 1] + 1 : 0, offsets[end]);
    const around = (start, end, back, ahead) => between(Math.max(start - back, 0), end + ahead);
    const quote = (start, end) =>
      text.slice(offsets[start], offsets[end - 1] + 1).replace(/[\s\x1c-\x1f\x85]+/g, " ");
    return { text, letters, offsets, backwards: reversed(letters), between, around, quote };
  }

  // alignment.py

  function align(pattern, paste, position, at) {
    const size = pattern.letters.length, length = paste.letters.length;
    const later = pattern.stops.filter((slot) => slot > position);
    const mirrored = pattern.stops.filter((s) => s <= position).map((s) => size - s).reverse();
    const ahead = walk(pattern.letters, later, paste.letters, position, at);
    const back = walk(reversed(pattern.letters), mirrored, paste.backwards, size - position, length - at);
    const earlier = back.values.map(([slot, [a, b]]) => [size - slot, [length - b, length - a]]);
    return {
      pattern, first: size - back.i, last: ahead.i, start: length - back.j, end: ahead.j,
      score: back.score + ahead.score, edits: back.edits + ahead.edits,
      values: new Map([...earlier, ...ahead.values]),
      contradicted: Boolean(back.contradicted || ahead.contradicted),
    };
  }

  function walk(pattern, slots, text, i, j) {
    let best = { i, j, score: 0, edits: 0, values: [] }, score = 0, edits = 0, values = [];
    for (;;) {
      const stop = slots.length ? slots[0] : pattern.length;
      for (; i < stop && j < text.length && pattern[i] === text[j]; i++, j++) score++;
      if (score > best.score) best = { i, j, score, edits, values };
      if (i === pattern.length || score < best.score - limits.give_up) return best;
      const step = resume(pattern, slots, text, i, j);
      if (!step || step.replaces) return { ...best, contradicted: step && i === best.i };
      if (slots[0] <= step.i) values = [...values, [slots[0], [j, step.j]]];
      slots = slots.filter((slot) => slot > step.i);
      score -= step.cost;
      edits += step.cost > 0;
      ({ i, j } = step);
    }
  }

  function resume(pattern, slots, text, i, j) {
    const pieceAt = (at, size) => pattern.slice(at, Math.min(at + size, ...slots.filter((s) => s > at)));
    if (slots[0] === i) {
      const found = find(text, pieceAt(i, limits.after_variable), j, limits.variable);
      if (found >= 0) return { i, j: found, cost: 0 };
    }
    const steps = [];
    for (let next = i; next <= i + limits.dropped; next++) {
      const piece = pieceAt(next, limits.resume), slot = slots[0], overVariable = slot <= next;
      const found = find(text, piece, j, overVariable ? limits.variable : limits.added);
      if (found < 0 || piece.length < limits.resume) continue;
      const given = overVariable
        ? text.slice(j, j + slot - i) + text.slice(Math.max(found - next + slot, j), found)
        : text.slice(j, found);
      const cost = Math.floor((next - i + (overVariable ? 2 : 3 + found - j)) / 3);
      steps.push({ replaces: isReplaced(pattern.slice(i, next), given), cost, i: next, j: found });
    }
    return steps.sort((a, b) => compare([a.replaces, a.cost], [b.replaces, b.cost]))[0];
  }

  function isReplaced(...pair) {
    const [wanted, given] = pair.map((text) => text.replaceAll("variable", "tensor"));
    const row = new Array(given.length + 1).fill(0);
    for (const letter of wanted) {
      const above = [...row];
      for (let k = 0; k < given.length; k++) {
        row[k + 1] = letter === given[k] ? above[k] + 1 : Math.max(above[k + 1], row[k]);
      }
    }
    return Math.min(wanted.length, given.length) - row[given.length] >= limits.replaced;
  }

  // evidence.py

  const isWhole = (found) => found.first === 0 && found.last === found.pattern.letters.length;

  function hasOpening(found, paste) {
    const { first, last, score, pattern: { opening, clauseEnds, letters } } = found;
    if (isWhole(found)) return score * 3 >= letters.length * 2;
    if (score < limits.least || !isPhrase(found, paste)) return false;
    const missing = first + Math.max(opening - last, 0);
    const begins = first <= 3 || (first <= 20 && clauseEnds.includes(first));
    if (begins && last + limits.slack >= opening && score * 3 >= opening * 2) return true;
    if ((score < limits.long || found.edits) && followsOtherMessage(found, paste)) return false;
    if (isCutAfter(found, paste)) {
      if (begins && score >= limits.cut) return true;
      if ((begins || isCutBefore(found, paste)) && missing * 5 <= opening * 2) return true;
    }
    const doubtful = found.edits || has(re.frame, paste.around(found.start, found.start, limits.look_back, 0));
    if (found.contradicted || (doubtful && score < limits.long)) return false;
    if (missing * 4 <= opening || (begins && score >= limits.long)) return true;
    const passesClause = clauseEnds.some((end) => first + limits.clause <= end && end <= last);
    return begins && score >= limits.clause && (passesClause || missing * 20 <= opening * 9);
  }

  function isTail(found, paste) {
    if (found.score < limits.tail || found.contradicted || !isPhrase(found, paste)) return false;
    if (followsOtherMessage(found, paste)) return false;
    if (found.score >= limits.bare_tail) return true;
    if (paste.letters.length > limits.quotation || !isCutBefore(found, paste)) return false;
    const endsHere = (end) => end >= found.last && end - found.last <= limits.slack;
    return isCutAfter(found, paste) || found.pattern.clauseEnds.some(endsHere);
  }

  const isPhrase = (found, paste) =>
    !/[/\\]$/.test(paste.between(found.start, found.start)) &&
    paste.quote(found.start, found.end).split(" ").length >= 4;

  function isCutBefore(found, paste) {
    const reach = found.pattern.stops.includes(found.first) ? limits.variable_reach : 0;
    return found.start <= reach || has(re.opens, paste.around(found.start, found.start, reach, 0));
  }

  function namesAnother(found, paste) {
    const name = found.pattern.finalName;
    if (!name) return false;
    const near = paste.around(found.end, found.end, name.length + 1, 1).toLowerCase();
    return !near.split(re.not_a_name).includes(name.toLowerCase());
  }

  function isBystander(found, paste) {
    const line = after(paste.around(found.start, found.start, 100, 0), "\n").slice(-200);
    if (!has(re.source, line)) return false;
    const [raised] = paste.between(found.end, found.end + 4000).matchAll(re.error_line);
    return Boolean(raised) && !found.pattern.letters.includes(lettersOf(raised[1]).slice(0, 12));
  }

  function isCutAfter(found, paste) {
    const end = found.end + (found.pattern.stops.includes(found.last) ? limits.variable_reach : 0);
    return end >= paste.letters.length || has(re.closes, paste.between(found.end, end));
  }

  function followsOtherMessage(found, paste) {
    const parts = paste.around(found.start, found.start, limits.look_back, 0).split(re.exception);
    return parts.length > 1 && lettersOf(parts.pop()).length > 3;
  }

  // ending.py

  function unknownError(paste, errors) {
    const rest = paste.text.slice(errors.length ? paste.offsets[Math.max(...errors.map((e) => e.end)) - 1] : 0);
    if (errors.length && has(re.chained, rest)) return null;
    for (const { 1: line, index } of [...rest.matchAll(re.ended)].reverse()) {
      const before = rest.slice(Math.max(index - limits.frames_back, 0), index);
      const opening = lettersOf(line.split(": ").slice(1).join("")).slice(0, limits.error_start);
      const isKnown = opening && errors.some((found) => found.pattern.letters.includes(opening));
      if (!(isKnown || has(re.echo, line) || has(re.ignored, before))) {
        return line.trimEnd().slice(0, limits.error_shown);
      }
    }
    return null;
  }

  function raisedBy(found, paste) {
    const [frame] = paste.around(found.start, found.start, limits.frames_back, 0).matchAll(re.innermost);
    const reach = found.pattern.stops.includes(found.first) ? limits.type_name : 0;
    return framework(`${frame ? frame[1] : ""}\n${paste.around(found.start, found.end, reach, 0)}`);
  }

  const otherFramework = (paste) => (/torch/i.test(paste.text) ? null : framework(paste.text));
  const framework = (text) =>
    Object.keys(data.frameworks).find((name) => new RegExp(data.frameworks[name]).test(text)) ?? null;

  // titles.py

  function* quotedIn(paste, patterns) {
    if (paste.letters.length > limits.title || has(re.frame, paste.text)) return;
    const words = [...paste.text.matchAll(re.word)].filter(([word]) => !has(re.article, word.toLowerCase()));
    const given = words.map(([word]) => word.toLowerCase().replace(re.ending, "") || word);
    for (const pattern of patterns) {
      for (const [first, last, score] of sharedRuns(given, pattern.stems)) {
        const left = words[first].index, right = words[last - 1].index + words[last - 1][0].length;
        const [start, end] = [left, right].map((place) => lettersOf(paste.text.slice(0, place)).length);
        const found = { pattern, first: -1, last: -1, start, end, score, edits: 1, values: new Map() };
        const telling = isTelling(paste.text.toLowerCase(), left, right, last - first, end - start);
        if (telling && !followsOtherMessage(found, paste) && !isBystander(found, paste)) yield found;
      }
    }
  }

  function* sharedRuns(given, known) {
    const agree = (i, j) =>
      i in given && j in known && (given[i] === known[j] || (!known[j] && has(re.node, given[i])));
    for (let i = 0; i < given.length; i++) {
      for (let j = 0; j < known.length; j++) {
        let size = 0;
        while (!agree(i - 1, j - 1) && agree(i + size, j + size)) size++;
        if (size >= limits.title_words_with_name) yield [i, i + size, known.slice(j, j + size).join("").length];
      }
    }
  }

  function isTelling(title, left, right, words, letters) {
    const quoted = title.slice(left, right), own = `${title.slice(0, left)} ${title.slice(right)}`;
    if (!has(re.topic, quoted)) return false;
    if (has(re.name, quoted)) return letters >= limits.title_letters_on_topic;
    const least = has(re.topic, own) ? limits.title_letters_on_topic : limits.title_letters;
    return words >= limits.title_words && letters >= least;
  }

  // sightings.py

  const isLookAlike = (found) => found.contradicted && found.score >= limits.cut;
  const merit = (found) => [found.score, found.first === 0, isWhole(found)];
  const idsOf = (group) => [...new Set(group.map((found) => found.pattern.entry))].sort();
  const asSightings = (group) =>
    group.map((found) => ({ found, rivals: idsOf(group).filter((id) => id !== found.pattern.entry) }));

  function* alignments(paste, { seeds, sizes }) {
    const latest = new Map();
    for (const size of sizes) {
      for (let at = 0; at + size <= paste.letters.length; at++) {
        for (const [pattern, position] of seeds.get(paste.letters.substr(at, size)) || []) {
          const { start, end, first, last } = latest.get(pattern) || {};
          if (start <= at && at < end && first <= position && position < last) continue;
          latest.set(pattern, align(pattern, paste, position, at));
          yield latest.get(pattern);
        }
      }
    }
  }

  const overlaps = (a, b) =>
    (Math.min(a.end, b.end) - Math.max(a.start, b.start)) * 2 > Math.min(a.end - a.start, b.end - b.start, 40);

  function bestAtEachPlace(candidates) {
    const groups = [];
    for (const found of [...candidates].sort((a, b) => compare(merit(b), merit(a)))) {
      const group = groups.find((one) => overlaps(found, one[0]));
      if (!group) groups.push([found]);
      else if (compare(merit(found), merit(group[0])) === 0) group.push(found);
    }
    return groups;
  }

  function hasContext(found, paste) {
    const { context } = entryOf(found);
    const near = paste.around(found.start, found.end, limits.context_before, limits.context_after);
    return !context.length || context.some((text) => searchable(near).includes(searchable(text)));
  }

  function weigh(all, paste) {
    const openings = [], tails = [], lookAlikes = [];
    for (const found of all) {
      if (hasOpening(found, paste)) openings.push(found);
      else if (isTail(found, paste)) tails.push(found);
      else if (isLookAlike(found)) lookAlikes.push(found);
    }
    const beaten = (found) => lookAlikes.some((one) => one.score > found.score && overlaps(found, one));
    const stands = (found) =>
      (isWhole(found) || !beaten(found)) && !namesAnother(found, paste) &&
      !isBystander(found, paste) && !raisedBy(found, paste);
    const standing = openings.filter(stands);
    const alone = (tail) =>
      !standing.some((one) => one.start < tail.start && tail.start < one.end + limits.message);
    return [standing, tails.filter(alone).filter(stands)];
  }

  function inTitle(paste, { patterns }) {
    if (framework(paste.text)) return [];
    const wordings = patterns.filter((pattern) => data.entries[pattern.entry].kind !== "silent");
    const [best = []] = bestAtEachPlace([...quotedIn(paste, wordings)].filter((one) => hasContext(one, paste)));
    return idsOf(best).length <= limits.title_rivals ? asSightings(best) : [];
  }

  function findSightings(paste, index) {
    const all = [...alignments(paste, index)], isSilent = (found) => entryOf(found).kind === "silent";
    const symptoms = all.filter((found) => isSilent(found) && isWhole(found) && found.edits <= 1);
    const [openings, tails] = weigh(all.filter((found) => !isSilent(found)), paste);
    const lacking = [];
    let sightings = [];
    for (const group of bestAtEachPlace([...openings, ...tails])) {
      const fitting = group.filter((found) => hasContext(found, paste));
      lacking.push(...group.filter((found) => !fitting.includes(found)));
      if (openings.includes(group[0]) || idsOf(group).length <= limits.rivals) {
        sightings.push(...asSightings(fitting));
      }
    }
    if (!sightings.length && paste.letters.length <= limits.symptom && !has(re.error_line, paste.text)) {
      sightings = bestAtEachPlace(symptoms).flatMap(asSightings);
    }
    if (!sightings.length && !lacking.length && !all.some((found) => !isSilent(found) && isLookAlike(found))) {
      sightings = inTitle(paste, index);
    }
    const seen = idsOf(sightings.map((one) => one.found));
    return [sightings, idsOf(lacking).filter((id) => !seen.includes(id))];
  }

  // logs.py

  function excerpt(log, index) {
    if (log.length <= limits.short) return log;
    const { margin, frames } = limits, found = new Set();
    const spans = [[log.length - frames, log.length]];
    const last = log.lastIndexOf("Traceback (most recent call last)");
    if (last >= 0) spans.push([Math.max(last - margin, 0), last + 2 * frames]);
    for (const [start, end] of blocksWithNews(log, index)) {
      const [sightings, lacking] = findSightings(readPaste(log.slice(Math.max(start - margin, 0), end + margin)), index);
      const here = [...sightings.map((one) => one.found.pattern.entry), ...lacking.map((id) => `${id}?`)];
      if (addsTo(found, here)) spans.push([Math.max(start - frames, 0), end + frames / 2]);
    }
    const joined = [];
    for (const [low, high] of spans.sort(compare)) {
      if (low <= joined.at(-1)?.[1]) joined.at(-1)[1] = Math.max(high, joined.at(-1)[1]);
      else joined.push([low, high]);
    }
    return joined.map((span) => log.slice(...span)).join("\n\n");
  }

  function* blocksWithNews(log, { patterns }) {
    const pieces = (text, end, step) =>
      Array.from({ length: Math.ceil(end / step) }, (_, i) => text.substr(i * step, limits.probe));
    const probes = new Set(patterns.flatMap(({ letters }) => pieces(letters, letters.length, 1)));
    const met = new Set(), errors = new Set(), lines = new Set();
    for (let end = log.length; end > 0; end -= limits.block) {
      const start = Math.max(end - limits.block, 0);
      const block = log.slice(Math.max(start - limits.overlap, 0), end);
      const cleaned = /&|\\u/.test(block) ? clean(block) : block;
      const news = cleaned.split("\n").map(lettersOf).filter((line) => addsTo(lines, [line])).join("");
      const hits = pieces(news, news.length - limits.probe, limits.stride).filter((one) => probes.has(one));
      const hasRoom = hits.length && errors.size < limits.errors;
      const raised = hasRoom ? [...block.matchAll(re.raised)].map((line) => lettersOf(line[1])) : [];
      if ([addsTo(met, hits), addsTo(errors, raised)].includes(true)) yield [start, end];
    }
  }

  function addsTo(set, items) {
    const before = set.size;
    for (const item of items) set.add(item);
    return set.size > before;
  }

  // clues.py

  const searchable = (text) => unspaced(text).toLowerCase().replaceAll("\\", "/");

  function fitsGlob(text, glob) {
    let i = 0, j = 0, star = -1, mark = 0;
    while (i < text.length) {
      if (glob[j] === "*") [star, mark] = [j++, i];
      else if (glob[j] === "?" || glob[j] === text[i]) [i, j] = [i + 1, j + 1];
      else if (star >= 0) [i, j] = [++mark, star + 1];
      else return false;
    }
    return /^\**$/.test(glob.slice(j));
  }

  const unrepeated = (said) =>
    [...new Set(said)].filter(
      (one) => !said.some((other) => other.includes(one.replace(/^the message /, "")) && other !== one),
    );

  function testClue(clue, values, text, phrases) {
    if (typeof clue === "string") return text.includes(searchable(clue)) && `"${clue}" is in the paste`;
    const names = Object.keys(clue);
    const holds = (name) =>
      values.has(name) && fitsGlob(values.get(name).toLowerCase(), unspaced(clue[name]).toLowerCase());
    const inWords = (name) => phrases[name].split("{}").join(values.get(name));
    return names.every(holds) && `the message ${names.map(inWords).join(" and ")}`;
  }

  function slotText(found, paste, position) {
    if (found.values.has(position)) return paste.between(...found.values.get(position));
    if (position === found.last) return paste.between(found.end, found.end + 200).trimStart().split("\n")[0];
    if (position !== found.first) return null;
    return after(after(after(paste.around(found.start, found.start, 200, 0), "\n"), "Error: "), "Warning: ");
  }

  function valuesOf(found, paste) {
    const values = new Map();
    for (const [position, names, marks] of found.pattern.slots) {
      let text = slotText(found, paste, position);
      if (text === null) continue;
      text = unspaced(text);
      if (text.startsWith(marks[0])) text = text.slice(marks[0].length);
      if (text.endsWith(marks.at(-1))) text = text.slice(0, text.length - marks.at(-1).length);
      names.forEach((name, k) => {
        const mark = k < names.length - 1 ? marks[k + 1] : "";
        const [value, ...rest] = mark ? text.split(mark) : [text];
        values.set(name, value.replace(/^['"`*.,]+/, "").replace(/(?<!['"`*.,])['"`*.,]+$/, ""));
        if (mark) text = rest.join(mark);
      });
    }
    return values;
  }

  // answer.py

  function urgency(group) {
    const certain = group.filter((one) => !one.rivals.length);
    const last = Math.max(...(certain.length ? certain : group).map((one) => one.found.start));
    const { found } = group[0];
    const { kind, causes } = entryOf(found);
    const place = Math.min(...group.map((one) => one.found.pattern.place));
    return [kind !== "error", !certain.length, -last, place, -causes.length, found.pattern.entry];
  }

  function asMatch(group, paste, text) {
    const strength = (one) => [one.found.score, one.found.start];
    const rising = [...group].sort((a, b) => compare(strength(a), strength(b)));
    const { found, rivals } = rising.at(-1), entry = entryOf(found);
    const values = new Map(rising.flatMap((one) => [...valuesOf(one.found, paste)]));
    const held = entry.causes.map(([id, clues]) => [
      id, clues.map((clue) => testClue(clue, values, text, entry.phrases)).filter(Boolean),
    ]);
    return {
      id: found.pattern.entry,
      confidence: isWhole(found) && !found.edits && entry.kind !== "silent" ? "exact" : "close",
      causes: [...held].sort((a, b) => b[1].length - a[1].length).map(([id]) => id),
      matched: paste.quote(found.start, found.end),
      clues: Object.fromEntries(held.filter(([, said]) => said.length).map(([id, said]) => [id, unrepeated(said)])),
      ambiguous_with: rivals,
    };
  }

  function suggest(words, paste, error) {
    const { rank, symptoms } = AutogradRanking;
    const query = error ? error.split(": ").slice(1).join(": ") || error : paste.text;
    const ids = symptoms(words, query.slice(0, 1000)).includes("~memory")
      ? rank(words, error || query.length > 100 ? "out of memory" : query)
      : error
        ? rank(words, query, { covered: words.limits.covered_of_error })
            .filter((id) => query.includes(" ") && data.entries[id].kind !== "silent")
        : rank(words, query);
    return ids.slice(0, data.suggestions).map((id) => ({ id }));
  }

  function explain(given, raw, words) {
    const index = prepare(given);
    const paste = readPaste(excerpt(raw, index));
    const [sightings, lacking] = findSightings(paste, index);
    const byEntry = new Map();
    for (const one of sightings) pushTo(byEntry, one.found.pattern.entry, one);
    const ordered = [...byEntry.values()].sort((a, b) => compare(urgency(a), urgency(b)));
    const text = searchable(paste.text);
    const errors = sightings.map((one) => one.found).filter((found) => entryOf(found).kind === "error");
    const unknown = unknownError(paste, errors);
    const other = sightings.length ? null : otherFramework(paste);
    return {
      matches: ordered.map((group) => asMatch(group, paste, text)),
      needs_context: lacking,
      unknown_error: unknown,
      other_framework: other,
      suggestions: !other && (unknown || !sightings.length) ? suggest(words, paste, unknown) : [],
      was_raised: Boolean(unknown || errors.length) || has(re.frame, paste.text),
    };
  }

  return { explain };
})();
