# One language per build. macros/hooks.py applies the settings under `extra`.
site_name: Greywing
site_url: !ENV [GREYWING_SITE_URL, "http://127.0.0.1:8000/"]
docs_dir: docs/en
strict: true

extra:
  lang: !ENV [GREYWING_LANG, en]
  # Paths of pack files, joined as in PATH.
  packs: !ENV [GREYWING_PACKS, ""]

theme:
  name: material
  custom_dir: docs/theme
  font: false
  palette: false
  favicon: images/logo.svg
  features:
    - navigation.instant
    - navigation.tabs
    - navigation.tabs.sticky
    - navigation.sections
    - navigation.indexes
    - navigation.footer

extra_css:
  - fonts/fonts.css
  - styles/tokens.css
  - styles/frame.css
  - styles/prose.css
  - styles/controls.css
  - styles/book.css
  - styles/boxes.css
  - styles/figures.css
  - styles/drawer.css
  - styles/home.css
  - styles/print.css

extra_javascript:
  - scripts/header.js

hooks:
  - macros/hooks.py

watch:
  - docs/theme

plugins:
  - awesome-nav:
      logs:
        no_matches: info
  - macros:
      module_name: macros
      on_error_fail: true
      on_undefined: strict
      # Jinja's usual comment opens like a heading's id.
      j2_comment_start_string: "{##"
      j2_comment_end_string: "##}"

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - pymdownx.superfences
  - pymdownx.highlight:
      use_pygments: false
  - toc:
      permalink: "#"
      toc_depth: 3

validation:
  links:
    anchors: warn
    absolute_links: warn
    unrecognized_links: warn
