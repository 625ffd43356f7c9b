// Numbers, times and names as people read them.

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];

export function number(value) {
  return value.toLocaleString("en");
}

export function signed(value) {
  return value.toLocaleString("en", { signDisplay: "exceptZero", maximumFractionDigits: 1 });
}

export function count(value, noun) {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}

/** Prices are in whatever currency the policy gave them. */
export function cost(value) {
  return value ? value.toLocaleString("en", { maximumSignificantDigits: 3 }) : "–";
}

export function percent(part) {
  return part.toLocaleString("en", { style: "percent" });
}

export function duration(seconds) {
  if (seconds < 0.001) return "<1 ms";
  if (seconds < 1) return `${Math.round(seconds * 1000)} ms`;
  return seconds < 120 ? `${seconds.toFixed(1)} s` : `${Math.round(seconds / 60)} min`;
}

export function moment(iso) {
  return new Date(iso).toLocaleString("en", { dateStyle: "medium", timeStyle: "medium" });
}

/** A document's date is midnight UTC, which in local time could be the day before. */
export function day(iso) {
  return iso.endsWith("T00:00:00Z") ? iso.slice(0, 10) : moment(iso);
}

export function ago(iso) {
  const seconds = (Date.now() - new Date(iso)) / 1000;
  const [unit, size] = UNITS.find(([, each]) => seconds >= each) ?? [];
  return unit ? `${count(Math.floor(seconds / size), unit)} ago` : "just now";
}

export function words(name) {
  return name.replaceAll("_", " ");
}

export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sum(rows, field) {
  return rows.reduce((total, row) => total + row[field], 0);
}
