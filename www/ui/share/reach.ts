// Which addresses other people can open.
import { preference } from "../../state/preferences";

const LOCAL_NAME = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$|\.localhost$/;
/** A name such as example.org, or four numbers, at the start of an address without its `https://`. */
const BARE_HOST = /^(([\p{L}\p{N}-]+\.)+\p{L}[\p{L}\p{N}-]+|\d+(\.\d+){3})(:\d+)?([/?#]|$)/u;
/** Browsers' URL parsers let spaces and other signs into a host's name, percent-encoded. */
const SOUND_HOST = /^([\w-]+(\.[\w-]+)*\.?|\[[\da-f:]+\])$/;

/** Whether an address means something on this computer alone. */
export function isLocal({ protocol, hostname }: URL): boolean {
  return !/^https?:$/.test(protocol) || LOCAL_NAME.test(hostname);
}

/** The address that a user typed for the lab, as a page or as a folder, if others could open it. */
export function typedAddress(typed: string): URL | undefined {
  const text = typed.normalize("NFKC").trim();
  try {
    const address = new URL(BARE_HOST.test(text) ? `https://${text}` : text);
    if (isLocal(address) || !SOUND_HOST.test(address.hostname)) return undefined;
    const { origin, pathname } = address;
    return new URL(origin + (/(\/|\.html?)$/.test(pathname) ? pathname : `${pathname}/`));
  } catch {
    return undefined;
  }
}

/** Where the user has said that the lab is on the web. This browser remembers it. */
export const publishedAddress = (): URL | undefined => typedAddress(preference("published-address") ?? "");

/** The address to give others for the lab that is at `here`. */
export const addressForOthers = (here: URL): URL => (isLocal(here) && publishedAddress()) || here;

/** Where the file that `src` names from `here` lies for the lab at `lab`. The lab's folder moves as a whole. */
export function movedSource(src: string, here: URL, lab: URL): URL {
  const [address, folder] = [new URL(src, here), new URL(".", here).href];
  return new URL(address.href.startsWith(folder) ? `./${address.href.slice(folder.length)}` : src, lab);
}
