// Pinned at 1.5.1, which has no types, because 1.6.0 crashes Node 20 as it loads.
declare module "fs-native-extensions" {
  export function tryLock(descriptor: number, offset: number, length: number, options: { shared: boolean }): boolean;
}
