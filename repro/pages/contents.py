"""Every generated file of the site, by its path."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from repro.catalog import areas, audited, common
from repro.catalog.loading import Catalog
from repro.pages import changes, evidence, messages, paste_box, probes, prose, rendering, symptoms
from repro.pages.notebooks import Lesson
from repro.pages.subject import Subject, of_catalog

Subjects = Mapping[str, Subject]

# The notebooks and the manual quote messages too; a search for one should lead to its entry.
_ENTRY_BOOST = 4
# The lists repeat the entries' words, and would crowd the entries out of a search.
_LIST_META = {"hide": ["navigation"], "search": {"exclude": True}}


def generate(
    catalog: Catalog, lessons: Sequence[Lesson] = (), repository: str = ""
) -> dict[str, str]:
    """`repository` is the address of the project's source. The pages do without it too."""
    subjects = of_catalog(catalog)
    return {
        "errors/index.md": index_page(subjects),
        "silent.md": silent_page(subjects),
        "changes.md": changes_page(subjects),
        "install.md": rendering.page("install", {"hide": ["navigation"]}, repository=repository),
        "assets/words.js": paste_box.words_script(subjects),
        "assets/catalog.js": paste_box.script(subjects),
        **{
            f"errors/{key}/index.md": entry_page(subject, subjects, lessons, repository)
            for key, subject in subjects.items()
        },
    }


def entry_page(
    subject: Subject, subjects: Subjects, lessons: Sequence[Lesson] = (), repository: str = ""
) -> str:
    entry = subject.entry
    headline = messages.headline(subject)
    meaning, background = prose.first_sentence(entry.summary)
    title = headline.text if headline else prose.plain(entry.title)
    opening = headline.text if headline else prose.plain(entry.symptoms[0])
    description = f"{opening.rstrip()} — {prose.plain(meaning)}"
    search = {"boost": round(_ENTRY_BOOST * (1 + common.share(subject.id)), 1)}
    return rendering.page(
        "entry",
        {"title": title, "description": description, "hide": ["navigation"], "search": search},
        repository=repository,
        subject=subject,
        entry=entry,
        area=areas.TITLES.get(entry.area, entry.area),
        headline=headline,
        meaning=meaning,
        background=background,
        audit=audited.coverage(subject.id, entry),
        related=[subjects[other] for other in entry.see_also],
        lessons=[lesson for lesson in lessons if lesson.teaches(subject.id)],
    )


def index_page(subjects: Subjects) -> str:
    causes = [(subject, cause) for subject in subjects.values() for cause in subject.entry.causes]
    return rendering.page(
        "index",
        {"description": "PyTorch's autograd errors and warnings, by area.", **_LIST_META},
        groups=_by_area(subjects),
        entries=len(subjects),
        causes=len(causes),
        reproduced=sum(evidence.caveat(*pair) is None for pair in causes),
    )


def silent_page(subjects: Subjects) -> str:
    description = "PyTorch raises nothing, but the gradients are wrong or missing: find out why."
    silent = [subject for subject in subjects.values() if subject.entry.kind == "silent"]
    meta = {"description": description, "hide": ["navigation"]}
    return rendering.page(
        "silent",
        meta,
        groups=symptoms.by_symptom(silent),
        probes=probes.for_entries(subjects),
        subjects=subjects,
    )


def changes_page(subjects: Subjects) -> str:
    description = "The autograd errors that each PyTorch release added, removed or reworded."
    return rendering.page(
        "changes",
        {"description": description, "hide": ["navigation"], "search": {"boost": 100}},
        releases=changes.releases_of(subjects.values()),
        kinds=changes.by_kind(list(subjects.values())),
        urgent=(changes.CRASHES, changes.WRONG),
        reworded=changes.REWORDED,
        runs=[run for subject in subjects.values() for run in subject.results],
    )


def _by_area(subjects: Subjects) -> dict[str, list[Subject]]:
    """The most common first, and then those with many causes."""
    groups = areas.by_area({key: subject.entry for key, subject in subjects.items()})
    return {
        title: sorted((subjects[key] for key in ids), key=_rarity) for title, ids in groups.items()
    }


def _rarity(subject: Subject) -> tuple[float, int]:
    return -common.share(subject.id), -len(subject.entry.causes)
