nav:
  - Home: index.md
  - "kosmos*"
  - "sverdlovsk*"
  - "roller*"
  - Campaign: campaign
  - About:
      - about.md
      - "*.md"
