export { ItemPage as default } from '../../../components/item-page';
