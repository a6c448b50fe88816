// Safari before 16 does not know 'wasm-unsafe-eval', so the policy bars the module there. It gets
// a copy of the page that says 'unsafe-eval' instead, and other browsers keep the strict policy.
const COPY = "old-safari.html";

const isCopy = location.pathname.endsWith(COPY);

/** Goes to the copy if it is the policy that kept the module from loading. */
export function leaveIfBarred(error: unknown): boolean {
  const isBarred = !isCopy && String(error).includes("unsafe-eval");
  if (isBarred) location.replace(COPY + location.search + location.hash);
  return isBarred;
}
