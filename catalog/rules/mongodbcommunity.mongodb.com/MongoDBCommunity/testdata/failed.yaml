apiVersion: mongodbcommunity.mongodb.com/v1
kind: MongoDBCommunity
metadata:
  name: orders
  namespace: shop
  generation: 1
spec:
  type: ReplicaSet
  members: 3
  version: 6.0.5
status:
  phase: Failed
  currentMongoDBMembers: 3
  version: 6.0.5
  message: The password secret was not found
