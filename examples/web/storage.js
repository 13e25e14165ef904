// What outlasts a reload. A browser may refuse to keep anything, and the page then works without.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`game-of-the-goose ${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function keep(key, text) {
  try {
    localStorage.setItem(`game-of-the-goose ${key}`, text);
  } catch (error) {
    console.warn(error);
  }
}
