/** @type {(value: unknown, indent: string) => string} */
function write(value, indent) {
  if (typeof value === 'boolean') return `<${value}/>`;
  if (typeof value === 'string') return `<string>${value}</string>`;
  if (typeof value === 'number')
    return Number.isInteger(value) ? `<integer>${value}</integer>` : `<real>${value}</real>`;
  const inner = `${indent}\t`;
  if (Array.isArray(value))
    return `<array>\n${value.map((item) => `${inner}${write(item, inner)}\n`).join('')}${indent}</array>`;
  const entries = Object.entries(value ?? {}).map(([key, item]) => `${inner}<key>${key}</key>${write(item, inner)}\n`);
  return `<dict>\n${entries.join('')}${indent}</dict>`;
}

/** @type {(root: object) => string} */
export const plist = (root) => `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
${write(root, '')}
</plist>
`;
