-- For psql, as a superuser. The two passwords come from the environment.
\getenv owner_password DATABASE_OWNER_PASSWORD
\getenv app_password DATABASE_PASSWORD

create role reunion_owner login createrole password :'owner_password';
create role reunion login password :'app_password';
create database reunion owner reunion_owner;
\connect reunion
create extension vector;
