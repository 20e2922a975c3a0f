common-crash = etendard stopped on a fault of its own ({ $kind } at { $place }). Every move is saved: “etendard resume” goes on.
