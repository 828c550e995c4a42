/**
 * The default export of each module that the server linked as a plug-in. One that fails to load
 * is reported, and leaves the rest working.
 * @returns {Promise<any[]>}
 */
export async function loadPlugins() {
  const links = [...document.querySelectorAll("link[data-plugin]")];
  const loading = links.map((link) => import(`${link.getAttribute("href")}`).catch(reportError));
  return (await Promise.all(loading)).flatMap((module) => module?.default ?? []);
}
