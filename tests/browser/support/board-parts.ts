export { cardOn, whoIsHere } from './board';
export { centreOf } from './input';
