nav:
  - Home: index.md
  - "kosmos*"
  - "sverdlovsk*"
  - Dice: roller.md
  - Campaign: campaign
  - About:
      - about.md
      - "*.md"
