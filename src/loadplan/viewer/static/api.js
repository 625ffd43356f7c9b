// Asks the server, or in an exported file, the answers that were saved with it.

const savedElement = document.getElementById("saved");
const saved = savedElement && JSON.parse(savedElement.textContent);
const token = new URLSearchParams(location.search).get("token") ?? "";

export const isExport = Boolean(saved);

export async function get(name, query = {}) {
  return isExport ? recall(name, query) : request(name, query, {});
}

export async function post(name, body) {
  const headers = { "Content-Type": "application/json" };
  return request(name, {}, { method: "POST", headers, body: JSON.stringify(body) });
}

function recall(name, { id, ...rest }) {
  const key = [name, ...Object.values(rest)].join(" ").trim();
  if (!Object.hasOwn(saved, key)) {
    throw new Error("That part is not in this file. `loadplan view` shows the whole workspace.");
  }
  return saved[key];
}

async function request(name, query, options) {
  const address = `/api/${name}?${new URLSearchParams({ ...query, token })}`;
  const response = await fetch(address, options).catch(() => {
    const message = "The viewer does not answer. If it has stopped, start `loadplan view` again.";
    throw Object.assign(new Error(message), { isDropped: true });
  });

  const body = await response.json().catch(() => ({}));
  if (response.ok) return body;
  const error = new Error(body.error ?? "The viewer failed. Its terminal says why.");
  throw Object.assign(error, { isDropped: response.status >= 500 });
}
