// Whoever changes something calls `refresh`, and every view draws itself again.
const views = new Set<() => void>();

export function onRefresh(view: () => void): () => void {
  views.add(view);
  return () => views.delete(view);
}

export function refresh(): void {
  for (const view of views) view();
}
