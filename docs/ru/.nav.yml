nav:
  - Главная: index.md
  - "kosmos*"
  - "sverdlovsk*"
  - Кости: roller.md
  - Кампания: campaign
  - О проекте:
      - about.md
      - "*.md"
