import { wrongValue } from '../../base/checks.js';

export function checkList(name: string, list: ArrayLike<number>, multiple: number, length?: number): void {
  if (!Array.isArray(list) && !ArrayBuffer.isView(list)) throw wrongValue(name, 'a list of numbers', list);
  checkAllFinite(name, list as ArrayLike<number>);
  const { length: given } = list as ArrayLike<number>;
  if (length !== undefined && given !== length) {
    throw wrongValue(`${name}.length`, `${length}, which is ${multiple} for each vertex`, given);
  }
  if (given % multiple !== 0) throw wrongValue(`${name}.length`, `a multiple of ${multiple}`, given);
}

export function checkAllFinite(name: string, numbers: ArrayLike<number>): void {
  for (let index = 0; index < numbers.length; index++) {
    if (!Number.isFinite(numbers[index])) throw wrongValue(`${name}[${index}]`, 'a finite number', numbers[index]);
  }
}

export function checkIndices(indices: ArrayLike<number>, vertexCount: number): void {
  for (let place = 0; place < indices.length; place++) {
    const index = indices[place];
    if (Number.isInteger(index) && index >= 0 && index < vertexCount) continue;
    throw wrongValue(`indices[${place}]`, `the index of one of the ${vertexCount} vertices`, index);
  }
}
