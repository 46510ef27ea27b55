// What this browser remembers. It may refuse to, and the page then works without.

/** @type {(key: string, otherwise: any) => any} */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`inbox.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @type {(key: string, value: unknown) => void} */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`inbox.${key}`);
    else localStorage.setItem(`inbox.${key}`, JSON.stringify(value));
  } catch {}
}

export const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @type {(base64: string, type?: string) => Blob} */
export const toBlob = (base64, type) => new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], { type });
