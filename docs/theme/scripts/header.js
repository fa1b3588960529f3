/** The header's two switches: theme and language. */
(() => {
  const root = document.documentElement;
  const themeSwitch = /** @type {HTMLElement} */ (document.querySelector(".gw-theme-switch"));
  const languageSwitch = /** @type {HTMLAnchorElement} */ (document.querySelector(".gw-language"));
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches);
  const showTheme = () => themeSwitch.setAttribute("aria-pressed", String(isDark()));

  themeSwitch.addEventListener("click", () => {
    root.dataset.theme = isDark() ? "light" : "dark";
    showTheme();
    try {
      localStorage.setItem("greywing-theme", root.dataset.theme);
    } catch {
      // Without storage the choice lasts until the page is left.
    }
  });
  systemIsDark.addEventListener("change", showTheme);
  showTheme();

  /** The anchor in the address while it is in view, or else the heading or term being read. */
  function place() {
    const named = document.getElementById(location.hash.slice(1));
    const top = named?.getBoundingClientRect().top ?? 0;
    // An anchor that names nothing, such as a shared save, is passed on as it is.
    if (location.hash && top >= 0 && top < innerHeight) return location.hash;
    const passed = [...document.querySelectorAll(".gw-page :is(h2, h3, dt)[id]")].filter((each) => {
      const { top, height } = each.getBoundingClientRect();
      return height && top < innerHeight / (each.matches("dt") ? 8 : 4) && !each.closest("aside");
    });
    return scrollY > 0 && passed.length ? `#${passed[passed.length - 1].id}` : "";
  }

  // The header outlives instant navigation, so the page itself says where its twin is.
  function aimLanguageSwitch() {
    const twin = document.querySelector("[data-twin-page]")?.getAttribute("data-twin-page");
    if (twin) languageSwitch.href = new URL(twin + location.search + place(), location.href).href;
  }

  for (const event of ["pointerenter", "pointerdown", "focus", "click"]) {
    languageSwitch.addEventListener(event, aimLanguageSwitch);
  }
  window.document$?.subscribe(aimLanguageSwitch);
})();
