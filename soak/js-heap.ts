import type { CDPSession } from 'playwright-core';

const OBJECT_TYPES = ['object', 'closure'];
/** Compiled code is not among them, because it grows as V8 warms up. */
const DATA_TYPES = [...OBJECT_TYPES, 'array', 'string', 'concatenated string', 'sliced string', 'number'];

/** Nodes and edges are flat lists of fields. A node's edges follow those of the node before it. */
interface Snapshot {
  readonly snapshot: {
    readonly meta: { readonly node_fields: string[]; readonly node_types: [string[]]; readonly edge_fields: string[] };
  };
  readonly nodes: number[];
  readonly edges: number[];
  readonly strings: string[];
}

async function takeSnapshot(devtools: CDPSession): Promise<Snapshot> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): unknown => chunks.push(chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', keep);
  return JSON.parse(chunks.join(''));
}

/** Counts what the page's scripts can reach. */
export async function measureJsHeap(devtools: CDPSession): Promise<{ jsObjects: number; jsBytes: number }> {
  const { snapshot, nodes, edges, strings } = await takeSnapshot(devtools);
  const { node_fields: nodeFields, node_types: types, edge_fields: edgeFields } = snapshot.meta;
  const field = (node: number, name: string): number => nodes[node + nodeFields.indexOf(name)];
  const isOf = (kinds: string[], node: number): boolean => kinds.includes(types[0][field(node, 'type')]);
  const targetField = edgeFields.indexOf('to_node');
  // V8 keeps a pattern of each literal that has run often, which is part of warming up too.
  const patterns = new Set<number>();
  let [jsObjects, jsBytes] = [0, 0];
  for (let node = 0, edge = 0; node < nodes.length; node += nodeFields.length) {
    if (isOf(OBJECT_TYPES, node)) jsObjects++;
    if (isOf(DATA_TYPES, node)) jsBytes += field(node, 'self_size');
    const holdsPattern = strings[field(node, 'name')] === 'system / AllocationSite';
    for (let left = field(node, 'edge_count'); left > 0; left--, edge += edgeFields.length) {
      if (holdsPattern && isOf(OBJECT_TYPES, edges[edge + targetField])) patterns.add(edges[edge + targetField]);
    }
  }
  return { jsObjects: jsObjects - patterns.size, jsBytes };
}
