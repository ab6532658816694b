// The roles of a preview's columns, as the visitor corrects them.

/** The numbers of each role's columns, from 1, once `column` has been given `role`.
 * @param {{role: string}[]} columns @param {string} role @param {number} column */
export function withRole(columns, role, column) {
  /** @type {Partial<Record<string, number[]>>} */
  const byRole = {};
  columns.forEach((old, at) => {
    const key = at + 1 === column ? role : old.role;
    byRole[key] = [...(byRole[key] ?? []), at + 1];
  });
  return byRole;
}
