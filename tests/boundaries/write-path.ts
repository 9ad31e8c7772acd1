import { type Check, importsOf, isUnder, nameOf, propertyTaken, type Spot, violation } from './source.ts';

const WRITER = 'src/store/write';
const OPENING = [
  'src/store/sqlite.ts',
  'src/store/sqlite-connection.ts',
  'src/store/backup-file.ts',
  'src/store/postgres.ts',
  'src/store/migrations.ts',
  'src/store/foreign-sqlite.ts',
  'src/store/prepared.ts',
];
const DRIVERS = /^(libsql|pg)(\/|$)/;
const SQL_WRITES = ['insertInto', 'replaceInto', 'mergeInto', 'updateTable', 'deleteFrom', 'executeQuery'];
const UNIT_OF_WORK = ['transact', 'writeAccess', 'writeRows', 'begin'];

function writesSql(spot: Spot) {
  const { node } = spot;
  if (node.type === 'MemberExpression' && nameOf(node.object) === 'db') {
    if (propertyTaken(spot) === 'schema') return true;
  }
  return SQL_WRITES.includes(propertyTaken(spot) ?? '');
}

/** Kysely's types are harmless. Its values, such as `sql`, and the drivers can run any statement. */
function givesRawSql({ node, target }: ReturnType<typeof importsOf>[number]) {
  if (!DRIVERS.test(target) && !/^kysely(\/|$)/.test(target)) return false;
  return !(node.type === 'ImportDeclaration' && node.importKind === 'type');
}

export const checkWritePath: Check = (source) => {
  const { path, spots } = source;
  const isManager = isUnder(path, 'src/managers');
  const maySendSql = isUnder(path, WRITER) || OPENING.includes(path);
  const found: string[] = [];

  for (const imported of importsOf(source)) {
    const { node, target } = imported;
    const takesWriter = isUnder(target, WRITER) && !isManager && !maySendSql;
    if (takesWriter || (givesRawSql(imported) && !maySendSql)) found.push(violation(source, node, `imports ${target}`));
  }
  for (const spot of spots) {
    const property = propertyTaken(spot) ?? '';
    if ((writesSql(spot) && !maySendSql) || (UNIT_OF_WORK.includes(property) && !isManager)) {
      found.push(violation(source, spot.node, `uses ${property}`));
    }
  }
  return found;
};
