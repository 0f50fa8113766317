// embed.html's sign that the lab goes on under the frame's lower edge.
import { matchLanguage } from "../text/language";

/** Less than this is only the lab's margin and its link. */
const SLACK_PIXELS = 40;
const CHECK_MILLISECONDS = 500;

export function signalMoreBelow(): void {
  const [button, page] = [document.querySelector<HTMLElement>(".more-below"), document.documentElement];
  if (!button) return;
  const follow = (): void => {
    button.hidden = scrollY > 0 || page.scrollHeight - page.clientHeight < SLACK_PIXELS;
    for (const words of button.querySelectorAll("span"))
      words.hidden = words.lang !== matchLanguage([page.lang]);
  };
  button.addEventListener("click", () => scrollTo(0, page.scrollHeight));
  addEventListener("scroll", follow);
  // The lab overflows a box of fixed height, and no observer reports that.
  setInterval(follow, CHECK_MILLISECONDS);
}
