import { html } from "../lit.js";

/**
 * A labelled bar, such as load against capacity. Over its limit it turns to the alarm colour.
 * @param {string} label
 * @param {number} value
 * @param {number} max
 * @param {{text?: string, tone?: "accent" | "good" | "warn" | "bad"}} [options]
 */
export function meter(label, value, max, { text = `${value} / ${max}`, tone = "accent" } = {}) {
  const share = max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
  return html`<div class="gw-meter" data-tone=${value > max ? "bad" : tone}>
    <span>${label}</span><strong>${text}</strong>
    <i aria-hidden="true"><i style="width: ${share * 100}%"></i></i>
  </div>`;
}
