// Opens the page of a notification that is clicked, which is its tag. It caches nothing and sees no request.
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.tag));
});

async function show(path) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path) ?? tabs[0];
  if (!tab) return clients.openWindow(path);
  tab.postMessage(path);
  return tab.focus();
}
