// Turns the API's names and numbers into a player's words.

/** @param {string} text */
export const capitalize = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => `${capitalize(text)}.`;

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count || "no"} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {{row: number, col: number}} place counted from 1, as in the API */
export const cellName = ({ row, col }) => `r${row}c${col}`;

/** @param {string} technique such as "xy-wing" or "naked-pair" */
export function techniqueName(technique) {
  if (technique === "bug") return "Bivalue universal grave";
  const spaced = technique.replaceAll("-", " ").replace(/\b([wxyz]+|als|aic)\b/g, (letters) => letters.toUpperCase());
  return capitalize(spaced.replace(/\b([WXYZ]+) /g, "$1-"));
}

/**
 * Rounds an estimate, which is never good to the minute for a long puzzle.
 * @param {number} seconds
 */
export function roughTime(seconds) {
  const minutes = Math.max(Math.round(seconds / 60), 1);
  if (minutes >= 90) return `${Math.round(minutes / 30) / 2} hours`;
  return `${minutes > 20 ? Math.round(minutes / 5) * 5 : minutes} min`;
}

/** @param {number} seconds */
export function clockText(seconds) {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":").replace(/^(00:)?0?/, "");
}
