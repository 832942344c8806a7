// Pages by path. The server answers every page's path with the same client.
import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect } from "preact/hooks";

export interface PageProps {
  /** The parts of the path that the route names, as `id` in `/games/:id`. */
  params: Record<string, string>;
}

export interface Route {
  path: string;
  page: ComponentType<PageProps>;
  /** It fills the window, with no navigation bar. */
  bare?: boolean;
}

export const address = signal(new URL(location.href));

function arrive() {
  address.value = new URL(location.href);
}
addEventListener("popstate", arrive);

export function navigate(to: string, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  scrollTo(0, 0);
  arrive();
}

export function match(routes: Route[], path: string) {
  for (const route of routes) {
    const found = new RegExp(`^${route.path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`).exec(path);
    if (found) return { route, params: { ...found.groups } };
  }
}

export function Link(props: { href: string; class?: string; label?: string; children: ComponentChildren }) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(props.href);
  };
  const current = address.value.pathname === props.href ? "page" : undefined;
  return (
    <a href={props.href} class={props.class} aria-label={props.label} aria-current={current} onClick={follow}>
      {props.children}
    </a>
  );
}

export function useTitle(title?: string) {
  useEffect(() => {
    document.title = [title, "Freedom in the Galaxy"].filter(Boolean).join(" · ");
  }, [title]);
}
