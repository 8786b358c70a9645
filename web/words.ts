// The page's own texts in both languages, and its line of notices.

/** English, then Turkish. */
export type Words = [string, string];

export function say(words: Words): string {
  return words[document.documentElement.lang === "tr" ? 1 : 0];
}

export function byId<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function button(label: string, act: () => void): HTMLButtonElement {
  const made = document.createElement("button");
  made.textContent = label;
  made.onclick = act;
  return made;
}

/** It stays until it is closed. It has both languages, since it may come before one is chosen. */
export function notice(words: Words): void {
  const text = [...new Set(words)].join(" / ");
  const notices = byId("notices");
  if (!notices.textContent.includes(text)) {
    const line = document.createElement("p");
    line.append(text, button("×", () => line.remove()));
    notices.append(line);
  }
}

/** Takes a notice away that no longer holds. */
export function withdraw(words: Words): void {
  for (const line of [...byId("notices").children]) {
    if (line.textContent.includes(words[0])) line.remove();
  }
}
