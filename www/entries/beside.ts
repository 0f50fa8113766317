import { loadError } from "../engine/errors";
import { home } from "../engine/home";

/**
 * The exports of a part that a single file leaves out (scripts/build/beside.js). It comes as a classic
 * script, since file://, a sandbox and another origin would each refuse a module.
 */
export function loadBeside(file: string): Promise<unknown> {
  const address = home.address ? new URL(file, new URL(home.address, document.baseURI)).href : file;
  const script: HTMLScriptElement & { exports?: unknown } = document.createElement("script");
  return new Promise((resolve, reject) => {
    script.onload = (): void => resolve(script.exports);
    script.onerror = (): void => reject(loadError(address));
    document.head.append(Object.assign(script, { src: address }));
  }).finally(() => script.remove());
}
