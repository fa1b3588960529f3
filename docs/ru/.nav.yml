nav:
  - Главная: index.md
  - "kosmos*"
  - "sverdlovsk*"
  - "roller*"
  - "campaign*"
  - О проекте:
      - about.md
      - "*.md"
