// A season's times in the reader's own zone, which is also what a form's empty time zone starts as.

const language = document.documentElement.lang;
/** @type {Intl.DateTimeFormatOptions} */
const CLOCK = { hour: "numeric", minute: "2-digit" };
/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  evening: { weekday: "long", day: "numeric", month: "long", ...CLOCK },
  zoned: { weekday: "long", day: "numeric", month: "long", ...CLOCK, timeZoneName: "short" },
  short: { weekday: "short", day: "numeric", month: "short", ...CLOCK },
  day: { day: "numeric", month: "short" },
};

// The browser's own variant of the page's language knows whether its reader writes 19:30 or 7:30 PM.
const locale = navigator.languages.find((each) => each.startsWith(language)) ?? language;

/** @param {ParentNode} parent */
export function showTimes(parent) {
  for (const time of parent.querySelectorAll("time")) {
    const { style } = time.dataset;
    if (!style) continue;
    const moment = new Date(time.dateTime);
    const needsYear = style !== "day" && moment.getFullYear() !== new Date().getFullYear();
    time.textContent = moment.toLocaleString(locale, {
      ...STYLES[style],
      year: needsYear ? "numeric" : undefined,
    });
  }
}

showTimes(document);

export const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @type {HTMLInputElement | null} */
const zoneField = document.querySelector("[name=timeZone]");
if (zoneField) zoneField.value ||= ownZone;
