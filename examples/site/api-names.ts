/** The address of each export's page in the reference, relative to the manual. With no reference, there are none. */
export async function loadApiNames(): Promise<Record<string, string>> {
  try {
    const names: Record<string, string> = await (await fetch('../reference/names.json')).json();
    return Object.fromEntries(Object.entries(names).map(([name, path]) => [name, `../reference/${path}`]));
  } catch (error) {
    console.warn('The API reference could not be loaded', error);
    return {};
  }
}
