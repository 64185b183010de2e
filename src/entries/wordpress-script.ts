// The entry of the WordPress plugin's editor.js.
import '../integrations/wordpress/editor.js';
