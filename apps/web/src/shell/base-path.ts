// The server writes BASE_PATH into the page's <base>, and every URL is built from that.

/** The address of a path within the site, such as `/help/castle`. */
export function siteUrl(path: string): string {
  return basePath() + path;
}

/** The path within the site that a URL names, unless it leads out of the site. */
export function sitePath(url: { origin: string; pathname: string }): string | undefined {
  const base = basePath();
  const inside = url.origin === location.origin && `${url.pathname}/`.startsWith(`${base}/`);
  return inside ? url.pathname.slice(base.length) : undefined;
}

function basePath(): string {
  return new URL(document.baseURI).pathname.replace(/\/$/, '');
}
