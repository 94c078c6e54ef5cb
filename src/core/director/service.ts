import { wrongValue } from '../../base/checks.js';
import type { Director } from './director.js';

/** Optional machinery that its first user installs, so that it stays out of other games' bundles. */
export type Service<T> = new (director: Director) => T;

export function serviceOf<T>(director: Director, service: Service<T>): T {
  const services = director?.$stage?.services;
  if (services === undefined) throw wrongValue('director', 'a Director', director);
  if (!services.has(service)) services.set(service, new service(director));
  return services.get(service) as T;
}
