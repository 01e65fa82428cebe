import { sitePath } from './base-path.ts';
import { parseRoute, type Route } from './routes.ts';

export class Router {
  route = $state.raw(currentRoute());
  /** False on the screen that the browser loaded, where focus is best left at the top. */
  hasMoved = false;

  go(url: string): void {
    if (url === location.pathname) history.replaceState(null, '', url);
    else history.pushState(null, '', url);
    this.sync();
    scrollTo(0, 0);
  }

  /** Shows whatever the address bar names. */
  sync(): void {
    this.hasMoved = true;
    this.route = currentRoute();
  }

  /** Takes over a plain click on a link within the site. */
  follow(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented) return;
    if (link.target || link.hasAttribute('download') || sitePath(link) === undefined) return;

    event.preventDefault();
    this.go(link.pathname + link.search);
  }
}

function currentRoute(): Route {
  return parseRoute(sitePath(location) ?? '');
}
