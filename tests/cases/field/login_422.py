from flask import Flask
from flask_jwt_extended import JWTManager, create_access_token, get_jwt_identity, jwt_required

app = Flask(__name__)
app.config["JWT_SECRET_KEY"] = "only-for-this-example-only-for-this-example"
JWTManager(app)


@app.route("/me")
@jwt_required()
def me():
    return {"id": get_jwt_identity()}


with app.app_context():
    token = create_access_token(identity=17)

r = app.test_client().get("/me", headers={"Authorization": "Bearer " + token})
print(r.status_code, r.get_json())
assert r.status_code == 200
