common-crash = etendard stopped on a fault of its own ({ $kind } at { $place }).
