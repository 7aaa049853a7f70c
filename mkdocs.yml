site_name: Autograd errors
site_description: >-
  Paste a PyTorch autograd error and get its causes, each with a program that reproduces it and a
  fix that was run.
site_url: !ENV SITE_URL

nav:
  - Paste an error: index.md
  - All errors: errors/index.md
  - No error, but it does not learn: silent.md
  - Before an upgrade: changes.md
  - Install: install.md
  - Learn:
      - The graph and backward: learn/graph.ipynb
      - Leaves, detach and no_grad: learn/leaves.ipynb
      - Saved tensors, versions and views: learn/saved-tensors.ipynb
      - Hunting a NaN: learn/nan.ipynb
  - Manual:
      - commands.md
      - run.md
      - audit.md
      - fix.md
      - matching.md
      - Contributing: contributing.md
      - entries.md
      - verification.md
      - releases.md
      - tracer.md
      - ci.md
      - figures.md

# In the sidebar, the entries would triple the weight of every page.
not_in_nav: /errors/*/
exclude_docs: __pycache__/

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

hooks:
  - repro/pages/hook.py

plugins:
  search:
    # Messages are full of punctuation and stop words, and should count as much as titles. Each
    # word of a query is also a prefix, so "a" or "to" would favour whichever text is longest.
    pipeline: []
    separator: '(?:[\s\-,:;!?=()\[\]{}<>"''`/]|\.(?!\d)|\b(?:\w{1,2}|[Tt]he|[Ff]or|[Cc]an|and|not|use|you)\b)+'
    fields:
      title:
        boost: 1
  mkdocs-jupyter:
    include: ["*.ipynb"]
    execute: true
    include_source: true
    allow_errors: false
    cache: false
    no_prompt: true

theme:
  name: material
  font: false # web fonts would be requests to another host
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - content.code.copy
    - navigation.tabs
    - toc.follow
  palette:
    - media: "(prefers-color-scheme)"
      primary: custom
      accent: custom
      toggle:
        icon: material/brightness-auto
        name: Switch to light mode
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle:
        icon: material/weather-sunny
        name: Switch to dark mode
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle:
        icon: material/weather-night
        name: Follow the system's colours

extra_css:
  - assets/theme.css
  - assets/entry.css
  - assets/lists.css
  - assets/paste-box.css
  - assets/notebook.css

extra_javascript:
  - assets/search.js

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      permalink_title: Link to this section
