export function freshSeed(): bigint {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}
