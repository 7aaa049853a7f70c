"""The MkDocs hook: adds the generated files to the build."""

from __future__ import annotations

import logging
import os
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from repro.catalog import files as reading
from repro.catalog import loading
from repro.catalog.errors import InputError
from repro.pages import contents, links, notebooks

log = logging.getLogger("mkdocs.hooks.catalog")
_ROOT = Path(__file__).resolve().parents[2]


def on_config(config: MkDocsConfig) -> None:
    config.watch.append(str(_catalog_folder(config)))
    # Not the theme's `repo_url`, for which every page would ask GitHub for a count of stars.
    if repository := _repository():
        config.copyright = f'<a href="{repository}">Source and issues</a>'


def on_files(files: Files, config: MkDocsConfig) -> None:
    try:
        catalog = loading.load(_catalog_folder(config))
        lessons = [
            notebooks.read(Path(config.docs_dir, file.src_uri), file.url)
            for file in files.documentation_pages()
            if file.src_uri.endswith(".ipynb")
        ]
        generated = contents.generate(catalog, lessons, _repository())
        guide = reading.read_bytes(_ROOT / "CONTRIBUTING.md").decode()
        generated["contributing.md"] = guide.replace("](docs/", "](")
    except InputError as error:
        raise PluginError(str(error)) from None
    for fault in (*links.dead_in_prose(catalog), *notebooks.dead_links(lessons, catalog.entries)):
        log.warning(fault)
    for path, content in generated.items():
        files.append(File.generated(config, path, content=content))


def on_page_content(html: str, page: Page, **_: object) -> str:
    return (
        notebooks.themed(html, Path(page.file.src_uri).name)
        if page.file.src_uri.endswith(".ipynb")
        else html
    )


def _repository() -> str:
    address = os.environ.get("REPO_URL", "").strip().rstrip("/").removesuffix(".git")
    if address and not re.fullmatch(r"https?://[\w.~:/-]+", address):
        raise PluginError(f"REPO_URL: {address!r} is not a repository's web address")
    return address


def _catalog_folder(config: MkDocsConfig) -> Path:
    chosen = os.environ.get("AUTOGRAD_ERRORS_CATALOG")
    return Path(chosen).resolve() if chosen else Path(config.config_file_path).parent / "catalog"
