export { createOperatorLink, linkForFirstOperator } from '../features/operator/operator-links.ts';
export { listOperators, removeOperator } from '../features/operator/operators.ts';
