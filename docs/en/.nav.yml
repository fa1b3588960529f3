nav:
  - Home: index.md
  - "kosmos*"
  - "sverdlovsk*"
  - "roller*"
  - "campaign*"
  - About:
      - about.md
      - "*.md"
