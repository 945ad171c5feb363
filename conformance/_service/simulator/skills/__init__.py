"""Skills and their versions, in the API's old shape and its new one."""
