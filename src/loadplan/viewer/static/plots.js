// Plots over time. Each bar and each point is a link.

import { h, svg } from "./dom.js";
import { share } from "./parts.js";

/**
 * `series` is a list of `{ name, tone, points }`, with a point for each of `times`: either null,
 * or `{ value, href }`. Stacked series are drawn as bars, and others as lines.
 */
export function plot(title, { times, series, format, isStacked }) {
  const columns = times.map((_, at) => series.map(({ points }) => points[at]?.value ?? 0));
  const highest = (values) => (isStacked ? values.reduce((a, b) => a + b, 0) : Math.max(0, ...values));
  const top = Math.max(...columns.map(highest));

  const mark = (at) => (each) => {
    const point = each.points[at];
    if (!point || (isStacked && !point.value)) return null;

    const label = `${each.name}, ${times[at]}: ${format(point.value)}`;
    const style = { [isStacked ? "height" : "bottom"]: share(point.value, top) };
    return h(`a.${each.tone}`, { href: point.href, title: label, "aria-label": label, style });
  };
  const area = h(
    isStacked ? ".area.bars" : ".area.points",
    !isStacked && lines(series, top),
    times.map((_, at) => h(".column", series.map(mark(at)))),
  );

  return h(
    "figure.panel.padded.plot",
    { "data-keep": title },
    h("figcaption", h("strong", title), h("span.muted", top > 0 ? `up to ${format(top)}` : "none")),
    area,
    h(".axis.muted", h("span", times[0]), h("span", times.at(-1))),
    h(".legend", series.map(({ name, tone }) => h("span", h(`i.dot.${tone}`), name))),
  );
}

function lines(series, top) {
  const line = ({ tone, points }) => {
    const place = (point, at) => point && `${at + 0.5},${1 - point.value / (top || 1)}`;
    return svg(`polyline.${tone}`, { points: points.map(place).filter(Boolean).join(" ") });
  };
  const box = { viewBox: `0 0 ${series[0]?.points.length ?? 1} 1`, preserveAspectRatio: "none" };
  return svg("svg", box, series.map(line));
}
